#include "ui/pages/services/SourceFields.h"

#include "admin/ServiceAdmin.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

SourceFields::SourceFields(Source start, bool isNew)
    : m_start(std::move(start))
{
    setLayout(column({}, 16));
    if (const auto* folder = std::get_if<FolderSource>(&m_start)) {
        addPath(tr("Folder"), PathField::Kind::Folder, folder->path,
                tr("Its Markdown pages are read, and never changed."));
    } else if (const auto* site = std::get_if<DocsSiteSource>(&m_start)) {
        addAddress(tr("Address"), site->url, {});
        addPath(tr("OpenAPI document (optional)"), PathField::Kind::File, site->spec,
                tr("A file or a web address. Needed only if the site's routes differ from the usual ones."));
    } else if (const auto* api = std::get_if<OpenApiSource>(&m_start)) {
        addOpenApi(*api, isNew);
    } else if (const auto* server = std::get_if<McpSource>(&m_start)) {
        addAddress(tr("Address"), server->url, {});
    }
}

void SourceFields::addAddress(const QString& caption, const QUrl& url, const QString& hint)
{
    m_address = lineEdit("serviceAddress", caption, "https://");
    m_address->setText(url.toString());
    layout()->addWidget(field(caption, m_address, hint));
}

void SourceFields::addPath(const QString& caption, PathField::Kind kind, const QString& path,
                           const QString& hint)
{
    m_path = new PathField("servicePath", caption, kind);
    m_path->setPath(path);
    layout()->addWidget(field(caption, m_path, hint));
}

void SourceFields::addOpenApi(const OpenApiSource& api, bool isNew)
{
    addPath(tr("OpenAPI document"), PathField::Kind::File, api.document,
            tr("A file or a web address, in JSON or YAML. A copy is kept."));
    addAddress(tr("Address of the API (optional)"), api.baseUrlIsChosen ? api.baseUrl : QUrl(),
               tr("Leave it empty to use the one in the document."));
    m_mode = comboBox("serviceMode", tr("Offer it as"));
    if (isNew)
        m_mode->addItem(tr("Whatever suits its size"));
    m_mode->addItem(tr("A tool for each operation"), int(OpenApiMode::Tools));
    m_mode->addItem(tr("Three tools to explore it"), int(OpenApiMode::Explore));
    if (!isNew)
        choose(m_mode, int(api.mode));
    m_tags = lineEdit("serviceTags", tr("Only these tags"), tr("All operations"));
    m_tags->setText(toQString(joined(api.tags)));
    layout()->addWidget(
        boxed(row({{field(tr("Offer it as"), m_mode), 1}, {field(tr("Only these tags"), m_tags), 1}}, 16)));
}

Result<Source> SourceFields::source() const
{
    return attempt([this] {
        const auto address = [this] { return parseAddress(m_address->text().toStdString()).orThrow(); };
        Source source = m_start;
        if (auto* folder = std::get_if<FolderSource>(&source)) {
            folder->path = m_path->path();
        } else if (auto* site = std::get_if<DocsSiteSource>(&source)) {
            *site = {address(), m_path->path()};
        } else if (auto* api = std::get_if<OpenApiSource>(&source)) {
            api->document = m_path->path();
            api->baseUrlIsChosen = !m_address->text().trimmed().isEmpty();
            if (api->baseUrlIsChosen)
                api->baseUrl = address();
            api->mode = static_cast<OpenApiMode>(m_mode->currentData().toInt());
            api->tags = commaSeparated(m_tags->text());
        } else if (auto* server = std::get_if<McpSource>(&source)) {
            server->url = address();
        }
        return source;
    });
}

bool SourceFields::leavesModeOpen() const
{
    return m_mode && !m_mode->currentData().isValid();
}

std::vector<std::string> commaSeparated(const QString& text)
{
    std::vector<std::string> items;
    for (const QString& item : text.split(',')) {
        if (!item.trimmed().isEmpty())
            items.push_back(item.trimmed().toStdString());
    }
    return items;
}

} // namespace aik::ui
