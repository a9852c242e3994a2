#include "ui/pages/services/ServiceForm.h"

#include "admin/ServiceSetup.h"
#include "services/relay/Preset.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ServiceForm::ServiceForm(Backend& backend, ServiceDefinition start, Purpose purpose, const QString& title)
    : FormPage("serviceForm", title, {}, purpose == Purpose::Add ? tr("Add service") : tr("Save"))
    , m_backend(backend)
    , m_start(std::move(start))
    , m_purpose(purpose)
    , m_name(lineEdit("serviceName", tr("Name")))
    , m_source(new SourceFields(m_start.source, purpose == Purpose::Add))
{
    const bool isRemote = !std::holds_alternative<FolderSource>(m_start.source);
    if (purpose == Purpose::Add)
        setTitle(title, isRemote ? tr("Nothing is sent anywhere until you add it.")
                                 : tr("AI apps will be able to search and read it."));
    else
        setTitle(title, isRemote ? tr("If the host changes, its keys must be entered again.")
                                 : tr("Changes hold from the next request."));
    m_name->setText(toQString(m_start.name));
    QWidget* name =
        field(tr("Name"), m_name, tr("AI apps list it under this name. Use letters, digits and hyphens."));
    auto* where = new Card;
    where->add(column({name, m_source}, 16));
    add(where);
    name->setVisible(purpose == Purpose::Add);
    if (isRemote && purpose == Purpose::Add)
        add(keyCard());
    if (isRemote)
        add(moreOptions());
}

Card* ServiceForm::keyCard()
{
    const auto* server = std::get_if<McpSource>(&m_start.source);
    const Result<const Preset*> preset = Preset::named(server ? server->preset : "");
    auto* card = new Card(tr("Service key"), preset ? (*preset)->whereToGetKey()
                                                    : tr("Leave it empty if the service needs none."));
    m_key = new KeyInputField;
    card->add(m_key);
    return card;
}

QWidget* ServiceForm::moreOptions()
{
    m_blocked = lineEdit("serviceBlocked", tr("Blocked paths"), "/admin/*, /billing/*");
    m_blocked->setText(toQString(joined(m_start.blockedPaths)));
    m_keyPattern = lineEdit("serviceSendAs", tr("How the key is sent"), tr("Automatic"));
    m_keyPattern->setText(m_start.keyStyle ? toQString(m_start.keyStyle->pattern()) : QString());
    m_caFile = new PathField("serviceCaFile", tr("Extra certificate authority"), PathField::Kind::File);
    m_caFile->setPath(m_start.caFile);
    m_timeout = spinBox("serviceTimeout", tr("Time limit in seconds"), 1, 24 * 60 * 60);
    m_timeout->setValue(int(m_start.timeout.count()));
    m_resultLimit = spinBox("serviceResultLimit", tr("Result limit in KiB"), 1,
                            int(limits::upstreamReply / limits::kibibyte));
    m_resultLimit->setValue(int(m_start.resultLimit / limits::kibibyte));

    QWidget* blocked = field(tr("Blocked paths"), m_blocked,
                             tr("No key can reach them. * matches anything; put commas between them."));
    QWidget* resultLimit =
        settingRow(tr("Result limit in KiB"), tr("A longer result is cut, and says so."), m_resultLimit);
    auto* card = new Card;
    card->add(column(
        {blocked,
         field(tr("How the key is sent"), m_keyPattern,
               tr("Such as “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”.")),
         field(tr("Extra certificate authority"), m_caFile,
               tr("A PEM file, for a service with a private certificate.")),
         settingRow(tr("Time limit in seconds"), tr("How long one call may take."), m_timeout), resultLimit},
        16));
    blocked->setVisible(hasPaths(m_start.source));
    resultLimit->setVisible(std::holds_alternative<OpenApiSource>(m_start.source));

    QPushButton* more = button("moreOptions", tr("More options"), ButtonKind::Quiet, "forward");
    QWidget* options = boxed(column({more, card}));
    card->hide();
    connect(more, &QPushButton::clicked, card, [more, card] {
        card->setVisible(card->isHidden());
        relabel(more, more->accessibleName(), card->isHidden() ? "forward" : "down");
    });
    return options;
}

ServiceRequest ServiceForm::request() const
{
    ServiceRequest request{m_start};
    ServiceDefinition& definition = request.definition;
    definition.name = m_name->text().trimmed().toStdString();
    definition.source = m_source->source().orThrow();
    if (m_timeout) {
        definition.blockedPaths = commaSeparated(m_blocked->text());
        const std::string pattern = m_keyPattern->text().trimmed().toStdString();
        definition.keyStyle =
            pattern.empty() ? std::nullopt : std::optional(KeyStyle::from(pattern).orThrow());
        definition.caFile = m_caFile->path();
        definition.timeout = std::chrono::seconds(m_timeout->value());
        definition.resultLimit = m_resultLimit->value() * limits::kibibyte;
    }
    if (m_key && !m_key->isEmpty())
        request.key = m_key->input().orThrow();
    return request;
}

void ServiceForm::submit()
{
    const Result<ServiceRequest> wanted = attempt([this] { return request(); });
    if (!notice()->accepts(wanted))
        return;
    using Notices = std::vector<Text>;
    const auto save = [request = *wanted, purpose = m_purpose, modeIsChosen = !m_source->leavesModeOpen()](
                          Workspace& workspace, const Callback<Notices>& done) {
        purpose == Purpose::Add ? setUpService(workspace, request, modeIsChosen, done)
                                : redefineService(workspace, request.definition, done);
    };
    m_backend.run<Notices>(
        this, save,
        working<Notices>(tr("Saving…"), [this, name = wanted->definition.name](const Notices& notices) {
            leave();
            emit saved(name, Wording::paragraph(notices));
        }));
}

} // namespace aik::ui
