#include "ui/pages/keys/PermissionsPage.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Forms.h"

namespace aik::ui {

PermissionsPage::PermissionsPage(Backend& backend, const Grant& grant)
    : FormPage("permissionsPage", tr("Permissions of %1").arg(toQString(grant.label)),
               tr("Changes hold from the key's next request."), tr("Save"))
    , m_backend(backend)
    , m_label(grant.label)
    , m_serviceKey(comboBox("keyServiceKey", tr("Service key")))
    , m_permissions(new PermissionsForm(grant.permissions))
{
    auto* carrier = new Card;
    carrier->add(
        settingRow(tr("Service key"), tr("The provider counts these calls against it."), m_serviceKey));
    add(m_permissions);
    add(carrier);
    carrier->hide();
    const ServiceConfig* service = backend.service(grant.service);
    if (!service)
        return;
    if (grant.holder == Grant::Holder::AccessKey && !service->keys.empty()
        && (service->keys.size() > 1 || !service->key(grant.serviceKey))) {
        setOptions(m_serviceKey, Wording::serviceKeyOptions(*service));
        choose(m_serviceKey, toQString(grant.serviceKey));
        carrier->show();
    }
    backend.server().offer(*service, this, [this](Result<Offer> offer) {
        if (!notice()->accepts(offer))
            return;
        m_permissions->setCatalog(*offer->catalog);
        if (offer->catalog->problem)
            notice()->present(*offer->catalog->problem, Tone::Warning);
    });
}

void PermissionsPage::submit()
{
    const Result<PermissionsForm::Edit> edit = m_permissions->edit();
    if (!notice()->accepts(edit))
        return;
    const auto apply = [edit = *edit, serviceKey = m_serviceKey->currentText().toStdString()](Grant& grant) {
        edit(grant.permissions);
        if (!serviceKey.empty())
            grant.serviceKey = serviceKey;
    };
    m_backend.change<void>(
        this, [label = m_label, apply](Workspace& workspace) { return changeKey(workspace, label, apply); },
        working<void>(tr("Saving…"), [this] { leave(); }));
}

} // namespace aik::ui
