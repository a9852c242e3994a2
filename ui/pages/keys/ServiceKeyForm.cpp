#include "ui/pages/keys/ServiceKeyForm.h"

#include "base/Origin.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"

namespace aik::ui {

ServiceKeyForm::ServiceKeyForm(Backend& backend, std::string service, std::string replacedLabel)
    : FormPage("serviceKeyForm", {}, {}, replacedLabel.empty() ? tr("Add key") : tr("Test and replace"))
    , m_backend(backend)
    , m_service(std::move(service))
    , m_replacedLabel(std::move(replacedLabel))
    , m_label(lineEdit("serviceKeyLabel", tr("Label")))
    , m_key(new KeyInputField)
{
    const ServiceConfig* config = backend.service(m_service);
    const bool isNew = m_replacedLabel.empty();
    setTitle(
        isNew ? tr("Add a key to %1").arg(toQString(m_service))
              : tr("Replace %1/%2").arg(toQString(m_service), toQString(m_replacedLabel)),
        config
            ? tr("It will be sent only to %1.").arg(toQString(originOf(addressOf(config->definition.source))))
            : QString());
    if (config && config->keys.empty())
        m_label->setText(defaultKeyLabel);
    auto* card = new Card;
    QWidget* label = field(tr("Label"), m_label, tr("It tells this service's keys apart."));
    card->add(label);
    card->add(field(tr("Service key"), m_key));
    add(card);
    label->setVisible(isNew && m_label->text().isEmpty());
}

void ServiceKeyForm::submit()
{
    const Result<KeyInput> input = m_key->input();
    if (!notice()->accepts(input))
        return;
    if (m_replacedLabel.empty()) {
        m_backend.run<void>(
            this,
            [service = m_service, label = m_label->text().toStdString(), input](Workspace& workspace,
                                                                                const Callback<>& done) {
                addServiceKey(workspace, service, label, *input, done);
            },
            working<void>(tr("Saving…"), [this] { leave(); }));
    } else {
        m_backend.server().withGateway<void>(
            this,
            [service = m_service, label = m_replacedLabel, input](Gateway& gateway, const Callback<>& done) {
                rotateServiceKey(gateway, service, label, *input, done);
            },
            working<void>(tr("Testing…"), [this] { leave(); }));
    }
}

} // namespace aik::ui
