#include "ui/widgets/PathField.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QFileDialog>

namespace aik::ui {

PathField::PathField(const QString& objectName, const QString& accessibleName, Kind kind)
    : m_text(lineEdit(objectName, accessibleName))
{
    QPushButton* browser = button(objectName + "Browse", tr("Browse…"));
    setLayout(row({{m_text, 1}, browser}));
    setFocusProxy(m_text);
    connect(browser, &QPushButton::clicked, this, [this, kind] { browse(kind); });
}

QString PathField::path() const
{
    QString text = m_text->text().trimmed();
    if (text.size() > 1 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
        text = text.sliced(1, text.size() - 2);
    if (text.startsWith("file://"))
        return QUrl(text).toLocalFile();
    return text == "~" || text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text;
}

void PathField::setPath(const QString& path)
{
    m_text->setText(path.contains("://") ? path : QDir::toNativeSeparators(path));
}

void PathField::browse(Kind kind)
{
    auto* dialog = new QFileDialog(this, m_text->accessibleName(), path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(kind == Kind::Folder ? QFileDialog::Directory
                        : kind == Kind::File ? QFileDialog::ExistingFile
                                             : QFileDialog::AnyFile);
    dialog->setOption(QFileDialog::ShowDirsOnly, kind == Kind::Folder);
    if (kind == Kind::NewFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite); // Whoever writes the file asks.
    }
    connect(dialog, &QFileDialog::fileSelected, this, &PathField::setPath);
    dialog->open();
}

} // namespace aik::ui
