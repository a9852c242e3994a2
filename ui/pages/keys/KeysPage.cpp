#include "ui/pages/keys/KeysPage.h"

#include "ui/pages/keys/KeyPage.h"
#include "ui/pages/keys/NewKeyPage.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

KeysPage::KeysPage(Backend& backend)
    : Page("keysPage", tr("Keys"),
           tr("Who may use your services, and the keys that those services gave you."))
    , m_backend(backend)
    , m_create(button("newKey", tr("New access key"), ButtonKind::Primary, "plus"))
    , m_showRevoked(named(new QCheckBox(tr("Show revoked")), "showRevoked", tr("Show revoked keys")))
    , m_accessKeys(new KeyTable(Grant::Holder::AccessKey))
    , m_serviceKeys(new KeyTable(Grant::Holder::ServiceKey))
{
    addToHeader(m_create);
    add(column(
        {sectionHeading(tr("Access keys"), tr("Each lets one AI app use one service, on this computer only."),
                        m_showRevoked),
         m_accessKeys},
        12));
    content()->addSpacing(4);
    add(column(
        {sectionHeading(tr("Service keys"), tr("Each goes only to its own service. AI apps never see them.")),
         m_serviceKeys},
        12));
    m_accessKeys->emptyState()->present(
        "key", tr("No access keys yet"), tr("An AI app gets its own key when you connect it."),
        tr("Connect an app"), [this] { emit sectionWanted(Section::Connect); });
    m_serviceKeys->emptyState()->present(
        "lock", tr("No service keys"), tr("You enter one with the service that it belongs to."),
        tr("Go to Services"), [this] { emit sectionWanted(Section::Services); });

    refreshOn(&backend, &Backend::trafficChanged);
    refreshOn(m_showRevoked, &QCheckBox::toggled);
    connect(m_create, &QPushButton::clicked, this, [this] { open(new NewKeyPage(m_backend)); });
    for (const KeyTable* table : {m_accessKeys, m_serviceKeys})
        connect(table, &Table::opened, this, &KeysPage::showSubject);
}

void KeysPage::showSubject(const QString& subject)
{
    open(new KeyPage(m_backend, subject.toStdString()));
}

void KeysPage::refresh()
{
    const std::vector<KeyReport>& keys = m_backend.keys();
    m_create->setDisabled(m_backend.settings().services.empty());
    m_showRevoked->setVisible(std::ranges::any_of(keys, [](const KeyReport& key) {
        return key.grant.revoked && key.grant.holder == Grant::Holder::AccessKey;
    }));
    m_accessKeys->list(keys, m_backend.settings(), {}, m_showRevoked->isChecked());
    m_serviceKeys->list(keys, m_backend.settings());
}

} // namespace aik::ui
