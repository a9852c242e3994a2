#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/keys/PermissionsForm.h"
#include "ui/pages/keys/SecretCard.h"
#include "ui/widgets/FormPage.h"

namespace aik::ui {

class NewKeyPage : public FormPage {
    Q_OBJECT

public:
    explicit NewKeyPage(Backend& backend);

protected:
    void submit() override;

private:
    void followService();

    Backend& m_backend;
    QLineEdit* m_label;
    QComboBox* m_service;
    QComboBox* m_serviceKey;
    QWidget* m_serviceKeyField;
    PermissionsForm* m_permissions;
    QWidget* m_form;
    SecretCard* m_issued;
};

} // namespace aik::ui
