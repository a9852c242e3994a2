#include "admin/ServiceTrial.h"

#include "admin/Names.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>

namespace aik {
namespace {

QString naturalNameOf(const Source& source)
{
    if (const auto* folder = std::get_if<FolderSource>(&source))
        return QDir(folder->path).dirName();
    const QString host = addressOf(source).host();
    QStringList labels = QHostAddress(host).isNull() ? host.split('.') : QStringList();
    for (const char* common : {"www", "api", "mcp", "docs"})
        labels.removeAll(common);
    return labels.value(0);
}

} // namespace

std::string freeServiceName(const Settings& settings, const Source& source, std::string_view wish)
{
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression unfit("[^a-z0-9_]+");
    const QString words = wish.empty() ? naturalNameOf(source) : toQString(wish);
    const QString plain = words.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    std::string stem = plain.left(32).split(unfit, Qt::SkipEmptyParts).join('-').toStdString();
    if (!checkedName(stem))
        stem = std::holds_alternative<FolderSource>(source) ? "notes" : "service";
    std::string name = stem;
    for (int number = 2; settings.service(name); ++number)
        name = stem + '-' + std::to_string(number);
    return name;
}

void tryService(Gateway& gateway, const ServiceRequest& request, const Callback<Text>& done)
{
    if (!request.key)
        return gateway.tryOut(request.definition, std::nullopt, done, request.documents);
    resolveKeyInput(gateway.workspace(), request.definition, *request.key,
                    [&gateway, request, done](const Result<PinnedKey>& key) {
                        key ? gateway.tryOut(request.definition, *key, done, request.documents)
                            : done(key.error());
                    });
}

} // namespace aik
