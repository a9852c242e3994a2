#include "admin/DocumentLoader.h"

#include "admin/ServiceAdmin.h"
#include "base/Origin.h"
#include "base/Threads.h"
#include "net/HttpStatus.h"

#include <QDir>
#include <QFileInfo>

namespace aik {
namespace {

/// Follows a document from host to host without a key, and deletes itself when it is done.
class DocumentDownload : public QObject {
public:
    DocumentDownload(QObject* parent, DocumentRequest request, Callback<std::string> done)
        : QObject(parent)
        , m_request(std::move(request))
        , m_done(std::move(done))
    {
    }

    void get(const QUrl& url, const std::optional<PinnedKey>& key = {})
    {
        m_upstream =
            std::make_unique<Upstream>(m_client,
                                       UpstreamOptions{.address = url,
                                                       .caFile = m_request.caFile,
                                                       .keyStyle = m_request.keyStyle.value_or(KeyStyle())},
                                       onlyKey(key));
        m_upstream->send({.target = Upstream::targetOf(url),
                          .headers = {{"Accept", "application/json, application/yaml, */*;q=0.8"}},
                          .serviceKey = defaultKeyLabel,
                          .acceptsRedirect = true,
                          .replyLimit = limits::openApiDocument},
                         [this, url, hadKey = key.has_value()](Result<HttpResponse> response) {
                             response ? read(url, hadKey, std::move(*response)) : finish(response.error());
                         });
    }

private:
    void read(const QUrl& url, bool hadKey, HttpResponse response)
    {
        if (const auto location = findHeader(response.headers, "Location");
            location && response.status / 100 == 3)
            return follow(url, url.resolved(toQString(*location)));
        auto problem = problemOf(response, Sought::Endpoint);
        if (!problem || problem->code == "web_page")
            return finish(std::move(response.body));
        if (problem->code == "wrong_path")
            problem = {"document_not_found", Text::tr("The server has no document at that address."),
                       Text::tr("Check the address of the OpenAPI document."), problem->detail};
        if ((response.status != 401 && response.status != 403) || hadKey)
            return finish(std::move(*problem));
        const Error locked{"document_locked", Text::tr("The document's server wants a key."),
                           Text::tr("Download the document and give the file. Or, if it is on the API's own "
                                    "server, give the base URL and the key with it."),
                           problem->detail};
        if (!m_request.key)
            return finish(locked);
        m_request.key([this, url, locked](Result<PinnedKey> key) {
            if (key && key->origin == originOf(url))
                get(url, *key);
            else
                finish(key ? locked : key.error());
        });
    }

    void follow(const QUrl& from, const QUrl& to)
    {
        const bool isAsSafe = to.scheme() == u"https" || (to.scheme() == u"http" && from.scheme() == u"http");
        if (!isAsSafe || (isLoopback(to) && !isLoopback(from)) || ++m_redirects > 5)
            return finish(Error{
                "redirect_refused",
                Text::tr("The document's address redirects to %1, which is not followed.").arg(originOf(to)),
                Text::tr("Give the document's final address.")});
        get(to);
    }

    void finish(Result<std::string> text)
    {
        deleteLater();
        m_done(std::move(text));
    }

    DocumentRequest m_request;
    Callback<std::string> m_done;
    HttpClient m_client;
    std::unique_ptr<Upstream> m_upstream;
    int m_redirects = 0;
};

Result<std::string> readDocumentFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Error{"document_not_found",
                     Text::tr("The file %1 cannot be read.").arg(QDir::toNativeSeparators(path)),
                     Text::tr("Give the OpenAPI document's file, or its address starting with https://.")};
    return file.read(std::min<qint64>(file.size(), limits::openApiDocument + 1)).toStdString();
}

Result<LoadedDocument> imported(QString location, Result<std::string> text)
{
    return attempt([&] {
        LoadedDocument document{std::move(location), std::move(text).orThrow()};
        document.api = std::make_shared<ApiDocument>(importOpenApi(document.text).orThrow());
        return document;
    });
}

bool mayPass(const Error& error)
{
    constexpr auto passing =
        names("name_not_resolved", "connection_refused", "network_unreachable", "timeout", "connection_lost",
              "proxy_unreachable", "service_failed", "rate_limited");
    return std::find(passing.begin(), passing.end(), error.code) != passing.end();
}

} // namespace

void loadDocument(Workspace& workspace, const DocumentRequest& request, const Callback<LoadedDocument>& done)
{
    const QString typed = request.location.trimmed();
    if (!typed.contains(u"://") || typed.startsWith(u"file://")) {
        const QString path =
            QFileInfo(typed.contains(u"://") ? QUrl(typed).toLocalFile() : typed).absoluteFilePath();
        return runInPool<LoadedDocument>(
            &workspace, [path] { return imported(path, readDocumentFile(path)); }, done);
    }
    const Result<QUrl> url = parseAddress(typed.toStdString());
    if (!url)
        return done(url.error());
    const auto import = [&workspace, location = url->toString(QUrl::FullyEncoded),
                         done](Result<std::string> text) {
        if (!text && mayPass(text.error()))
            return done(LoadedDocument{.location = location, .unreachable = text.error()});
        runInPool<LoadedDocument>(
            &workspace, [location, text = std::move(text)] { return imported(location, text); }, done);
    };
    (new DocumentDownload(&workspace, request, import))->get(*url);
}

} // namespace aik
