#include "ui/widgets/Clipboard.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/Controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>

#ifdef Q_OS_MACOS
#include <QUtiMimeConverter>
#endif

namespace aik::ui {

#ifdef Q_OS_MACOS
namespace {

/// The mark of a secret on the pasteboard. Without a converter, Qt would give it a name of its own.
class ConcealedType : public QUtiMimeConverter {
public:
    static constexpr QLatin1String mime{"application/x-nspasteboard-concealed-type"};
    static constexpr QLatin1String uti{"org.nspasteboard.ConcealedType"};

    QString utiForMime(const QString& asked) const override
    {
        return asked == mime ? QString(uti) : QString();
    }
    QString mimeForUti(const QString& asked) const override
    {
        return asked == uti ? QString(mime) : QString();
    }
    QList<QByteArray> convertFromMime(const QString&, const QVariant& data, const QString&) const override
    {
        return {data.toByteArray()};
    }
    QVariant convertToMime(const QString&, const QList<QByteArray>& data, const QString&) const override
    {
        return data.value(0);
    }
};

} // namespace
#endif

void copyText(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

void copySecret(const QString& text, std::chrono::milliseconds lifetime)
{
    auto* data = new QMimeData;
    data->setText(text);
#if defined(Q_OS_WIN)
    data->setData("ExcludeClipboardContentFromMonitorProcessing", "1");
    data->setData("CanIncludeInClipboardHistory", QByteArray(4, '\0'));
    data->setData("CanUploadToCloudClipboard", QByteArray(4, '\0'));
#elif defined(Q_OS_MACOS)
    [[maybe_unused]] static const auto* const ownedByQt = new ConcealedType;
    data->setData(ConcealedType::mime, "1");
#else
    data->setData("x-kde-passwordManagerHint", "secret");
#endif
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->setMimeData(data);

    // The clipboard deletes `data` when we copy something else, which cancels both.
    const auto withdraw = [clipboard, text] {
        if (clipboard->text() == text)
            clipboard->clear();
    };
    QTimer::singleShot(lifetime, data, withdraw);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, data, withdraw);
}

QPushButton* copyButton(const QString& objectName, const QString& meaning, const std::function<void()>& copy)
{
    QPushButton* made = iconButton(objectName, "copy", meaning);
    QObject::connect(made, &QPushButton::clicked, made, [made, copy] {
        copy();
        made->setIcon(icon("check"));
        QTimer::singleShot(1500, made, [made] { made->setIcon(icon("copy")); });
    });
    return made;
}

} // namespace aik::ui
