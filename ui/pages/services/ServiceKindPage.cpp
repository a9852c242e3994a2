#include "ui/pages/services/ServiceKindPage.h"

#include "services/relay/Preset.h"
#include "ui/models/Wording.h"
#include "ui/pages/services/ServiceForm.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ServiceKindPage::ServiceKindPage(Backend& backend)
    : Page("serviceKindPage", tr("Add a service"), tr("What should your AI apps be able to use?"))
    , m_backend(backend)
{
    const auto kind = [this](const Source& source, const QString& explanation) {
        return tile({.source = source}, Wording::kind(source), explanation);
    };
    add(column(
        {kind(FolderSource{}, tr("Markdown pages on this computer: a project's docs, an Obsidian vault.")),
         kind(OpenApiSource{}, tr("Any API that has an OpenAPI or Swagger document.")),
         kind(McpSource{}, tr("A remote server that AI apps would otherwise need your key for.")),
         kind(DocsSiteSource{}, tr("A documentation site with an API for AI under /api/ai/v1."))}));
    QVBoxLayout* providers = column({sectionHeading(tr("Known providers"), tr("These need only your key."))});
    for (const Preset& preset : Preset::all())
        providers->addWidget(
            tile({preset.name, McpSource{preset.address, preset.name}}, preset.title, preset.address.host()));
    content()->addSpacing(4);
    add(providers);
}

Tile* ServiceKindPage::tile(const ServiceDefinition& start, const QString& title, const QString& explanation)
{
    auto* made = new Tile("add_" + toQString(start.name.empty() ? kindOf(start.source) : start.name),
                          Wording::iconName(start.source), title, explanation);
    connect(made, &Tile::clicked, this, [this, start, title] {
        auto* form = new ServiceForm(m_backend, start, ServiceForm::Purpose::Add, title);
        connect(form, &ServiceForm::saved, this, &ServiceKindPage::added);
        open(form);
    });
    return made;
}

} // namespace aik::ui
