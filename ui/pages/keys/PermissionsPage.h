#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/keys/PermissionsForm.h"
#include "ui/widgets/FormPage.h"

namespace aik::ui {

class PermissionsPage : public FormPage {
    Q_OBJECT

public:
    PermissionsPage(Backend& backend, const Grant& grant);

protected:
    void submit() override;

private:
    Backend& m_backend;
    std::string m_label;
    QComboBox* m_serviceKey;
    PermissionsForm* m_permissions;
};

} // namespace aik::ui
