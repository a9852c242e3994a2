#include "ui/guide/SourceStep.h"

#include "admin/ServiceTrial.h"
#include "base/Version.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tile.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace aik::ui {
namespace {

bool namesADescription(const QUrl& address)
{
    static const QRegularExpression ending(R"((\.json|\.ya?ml|/(openapi|swagger|api-docs))/?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return address.path().contains(ending);
}

QWidget* whereToGetKeys()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const Preset& preset : Preset::all()) {
        const int line = grid->count() / 2;
        auto* provider = new Label(preset.title, TextStyle::Small);
        provider->setForegroundRole(QPalette::WindowText);
        provider->setMinimumWidth(provider->sizeHint().width());
        grid->addWidget(provider, line, 0, Qt::AlignTop);
        grid->addWidget(new Label(preset.whereToGetKey(), TextStyle::Small), line, 1);
    }
    return field(SourceStep::tr("Where to get a key"), boxed(grid));
}

} // namespace

SourceStep::SourceStep(Backend& backend, bool isFirstRun)
    : GuideStep(1, "sourceStep", isFirstRun ? tr("Welcome to %1").arg(productName) : tr("Add a service"),
                tr("What should your AI be able to use? It never gets to see your key."),
                tr("Test and continue"))
    , m_backend(backend)
    , m_paste(new SecretField("guidePaste", tr("Key, web address or setup instructions"),
                              SecretField::Use::Enter))
    , m_providers(whereToGetKeys())
    , m_whereToGet(new Label({}, TextStyle::Small))
    , m_recognised(new Notice("guideRecognised"))
    , m_address(lineEdit("guideAddress", tr("Web address of the service"), "https://"))
    , m_host(new Label({}, TextStyle::Strong))
    , m_key(new SecretField("guideKey", tr("Key"), SecretField::Use::Enter))
    , m_keyField(field(tr("Key"), m_key, tr("Leave it empty if the service needs none.")))
    , m_details(boxed(
          column({column({field(tr("Web address of the service"), m_address), m_host}), m_keyField}, 12)))
    , m_others(otherSources())
{
    m_host->setObjectName("guideHost");
    m_paste->field()->setPlaceholderText(tr("Paste here"));
    auto* card =
        new Card(tr("Paste your key"),
                 tr("A web address works too, as do the setup instructions that a service gives you."));
    card->add(m_paste);
    card->add(m_recognised);
    card->add(m_details);
    card->add(m_providers);
    card->add(m_whereToGet);
    Page::add(card);
    Page::add(m_others);
    present();
    connect(m_paste->field(), &QLineEdit::textEdited, this, &SourceStep::takePaste);
    connect(m_address, &QLineEdit::textEdited, this, &SourceStep::takeAddress);
}

QWidget* SourceStep::otherSources()
{
    auto* folder =
        new Tile("guideFolder", "folder", tr("Pick a folder of notes"), tr("Or drop one on this window."));
    auto* manual = new Tile("guideManual", "book", tr("Try it with our manual"), tr("It needs no key."));
    QPushButton* form = button("guideOther", tr("Enter the details myself"), ButtonKind::Quiet, "forward");
    QWidget* others = boxed(column({row({{folder, 1}, {manual, 1}}, 12), row({form, Item::spring()})}));
    connect(form, &QPushButton::clicked, this, &SourceStep::formWanted);
    connect(folder, &Tile::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Pick a folder of notes"), QDir::homePath());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            takePath(path);
            submit();
        });
        dialog->open();
    });
    connect(manual, &Tile::clicked, this, [this] {
        add({{freeServiceName(m_backend.settings(), ManualSource(), "manual"), ManualSource()}});
    });
    return others;
}

void SourceStep::takePath(const QString& path)
{
    forget();
    m_paste->field()->clear();
    if (QFileInfo(path).isDir())
        m_folder = QDir::cleanPath(path);
    else
        loadDescription(path);
    present();
}

void SourceStep::takePaste(const QString& text)
{
    // A file that is dropped on the field arrives as its address.
    if (const QUrl dropped(text.trimmed()); dropped.isLocalFile() && QFile::exists(dropped.toLocalFile()))
        return takePath(dropped.toLocalFile());
    forget();
    if (const Result<PastedService> found = PastedService::from(text.toStdString()))
        fillIn(*found);
    else if (found.error().code != "key_empty")
        m_recognised->present(found.error(), Tone::Warning);
    present();
}

void SourceStep::takeAddress(const QString& text)
{
    const Result<PastedService> found = PastedService::from(text.toStdString());
    if (found && !found->address.isEmpty() && text.trimmed().contains(QRegularExpression(R"([\s{])"))) {
        PastedService snippet = *found;
        if (snippet.key.isEmpty())
            snippet.key = m_found.key;
        fillIn(snippet);
    }
    present();
}

void SourceStep::fillIn(const PastedService& found)
{
    m_found = found;
    m_address->setText(found.address.toString());
    if (found.preset)
        m_recognised->present(Tone::Accent, tr("This looks like it is for %1.").arg(found.preset->title));
    else if (found.address.isEmpty())
        m_recognised->present(Tone::Accent, tr("Which service is this key for?"),
                              tr("Paste its web address or setup instructions below."));
    else
        m_recognised->hide();
}

void SourceStep::forget()
{
    m_found = {};
    m_folder.clear();
    m_description.reset();
    m_address->clear();
    m_key->field()->clear();
    m_recognised->hide();
    notice()->hide();
}

void SourceStep::present()
{
    const bool isRemote = m_description || !m_found.address.isEmpty() || !m_found.key.isEmpty();
    const Result<QUrl> address = parseAddress(m_address->text().toStdString());
    m_details->setVisible(isRemote);
    m_others->setHidden(isRemote);
    m_keyField->setVisible(m_found.key.isEmpty());
    m_host->setTextOrHide(
        address ? tr("Your key will go to %1, and nowhere else.").arg(address->host(QUrl::FullyEncoded))
                : QString());
    m_providers->setVisible(!isRemote && m_recognised->isHidden() && m_folder.isEmpty());
    m_whereToGet->setTextOrHide(m_found.preset && m_found.key.isEmpty() ? m_found.preset->whereToGetKey()
                                                                        : QString());
    if (!m_folder.isEmpty())
        m_recognised->present(Tone::Accent,
                              tr("Your AI will be able to search and read the notes in this folder."),
                              QDir::toNativeSeparators(m_folder));
}

void SourceStep::loadDescription(const QString& location)
{
    const auto load = [location](Workspace& workspace, const Callback<LoadedDocument>& done) {
        loadDocument(workspace, {.location = location}, [done](Result<LoadedDocument> loaded) {
            done(loaded && loaded->unreachable ? *loaded->unreachable : std::move(loaded));
        });
    };
    m_backend.run<LoadedDocument>(
        this, load, working<LoadedDocument>(tr("Reading…"), [this](LoadedDocument loaded) {
            ServiceRequest described{{.source = OpenApiSource()}};
            m_address->setText(useDocument(described, loaded)
                                   ? addressOf(described.definition.source).toString()
                                   : QString());
            m_recognised->present(Tone::Accent, tr("This describes a service that your AI can use."),
                                  tr("Check its web address, then continue."));
            m_description = std::move(loaded);
            present();
        }));
}

ServiceRequest SourceStep::request() const
{
    ServiceRequest wanted{{.source = FolderSource{m_folder}}};
    Source& source = wanted.definition.source;
    std::string name;
    if (m_folder.isEmpty()) {
        if (m_details->isHidden()) // Nothing usable has been pasted, and this says why.
            PastedService::from(m_paste->field()->text().toStdString()).orThrow();
        const QUrl address = parseAddress(m_address->text().toStdString()).orThrow();
        const Secret key =
            m_found.key.isEmpty() && !m_key->isEmpty() ? m_key->secret().orThrow() : m_found.key;
        // The address or the key may have been typed since the paste.
        const Preset* matching = Preset::matching(address, key.reveal());
        const Preset* preset = matching ? matching : m_found.preset;
        source = preset ? McpSource{preset->addressAt(address), preset->name} : McpSource{address};
        name = preset ? preset->name : m_found.name;
        wanted.definition.keyStyle = m_found.keyStyle;
        if (m_description)
            useDocument(wanted, *m_description, {.baseUrl = address}).orThrow();
        if (!key.isEmpty())
            wanted.key = key;
    }
    wanted.definition.name = freeServiceName(m_backend.settings(), source, name);
    return wanted;
}

void SourceStep::submit()
{
    const Result<ServiceRequest> wanted = attempt([this] { return request(); });
    if (!notice()->accepts(wanted))
        return;
    const QUrl address = addressOf(wanted->definition.source);
    if (!m_description && namesADescription(address))
        loadDescription(address.toString());
    else
        add(*wanted);
}

void SourceStep::add(const ServiceRequest& wanted)
{
    const auto test = [wanted](Gateway& gateway, const Callback<Text>& done) {
        tryService(gateway, wanted, done);
    };
    const auto save = [wanted](Workspace& workspace, const Callback<>& done) {
        addService(workspace, wanted, done);
    };
    const auto next = [this, save, definition = wanted.definition](const Text& finding) {
        // A folder or the manual needs no key, so one that is there already will do.
        for (const ServiceConfig& service : m_backend.settings().services) {
            if (service.definition.source == definition.source && addressOf(definition.source).isEmpty()) {
                const bool isManual = std::holds_alternative<ManualSource>(definition.source);
                emit added(service.name(), isManual ? QString() : finding.translated());
                return;
            }
        }
        m_backend.run<void>(this, save, working<void>(tr("Saving…"), [this, name = definition.name, finding] {
                                emit added(name, finding.translated());
                            }));
    };
    m_backend.server().withGateway<Text>(this, test, working<Text>(tr("Testing…"), next));
}

} // namespace aik::ui
