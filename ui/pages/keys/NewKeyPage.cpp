#include "ui/pages/keys/NewKeyPage.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

NewKeyPage::NewKeyPage(Backend& backend)
    : FormPage("newKeyPage", tr("New access key"),
               tr("For one AI app and one service. It works only on this computer."), tr("Create key"))
    , m_backend(backend)
    , m_label(lineEdit("keyLabel", tr("Name"), tr("Who will use it")))
    , m_service(comboBox("keyService", tr("Service")))
    , m_serviceKey(comboBox("keyServiceKey", tr("Service key")))
    , m_serviceKeyField(field(tr("Service key"), m_serviceKey))
    , m_permissions(new PermissionsForm({}))
    , m_issued(new SecretCard)
{
    auto* identity = new Card;
    identity->add(row(
        {{field(tr("Name"), m_label), 1}, {field(tr("Service"), m_service), 1}, {m_serviceKeyField, 1}}, 16));
    m_form = boxed(column({identity, m_permissions}, 16));
    add(m_form);
    add(m_issued);
    setOptions(m_service, Wording::serviceOptions(backend.settings()));
    connect(m_service, &QComboBox::activated, this, &NewKeyPage::followService);
    followService();
}

void NewKeyPage::followService()
{
    const QString name = m_service->currentText();
    const ServiceConfig* service = m_backend.service(name.toStdString());
    if (!service)
        return;
    setOptions(m_serviceKey, Wording::serviceKeyOptions(*service));
    m_serviceKeyField->setVisible(service->keys.size() > 1);
    m_permissions->setCatalog({});
    m_backend.server().offer(*service, this, [this, name](Result<Offer> offer) {
        if (offer && name == m_service->currentText())
            m_permissions->setCatalog(*offer->catalog);
    });
}

void NewKeyPage::submit()
{
    const Result<PermissionsForm::Edit> edit = m_permissions->edit();
    if (!notice()->accepts(edit))
        return;
    KeyRequest request{m_label->text().toStdString(), m_service->currentText().toStdString(),
                       m_serviceKey->currentText().toStdString()};
    (*edit)(request.permissions);
    m_backend.run<IssuedKey>(
        this,
        [request](Workspace& workspace, const Callback<IssuedKey>& done) {
            createAccessKey(workspace, request, done);
        },
        working<IssuedKey>(tr("Creating…"), [this](const IssuedKey& issued) {
            setTitle(toQString(issued.grant.label),
                     tr("The key is ready to use with %1.").arg(toQString(issued.grant.service)));
            m_form->hide();
            m_issued->present(issued.secret, issued.notKept);
            finish();
        }));
}

} // namespace aik::ui
