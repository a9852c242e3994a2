#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/keys/KeyInputField.h"
#include "ui/widgets/FormPage.h"

namespace aik::ui {

/// Adds a service key, or replaces one.
class ServiceKeyForm : public FormPage {
    Q_OBJECT

public:
    /// Without `replacedLabel` it adds one.
    ServiceKeyForm(Backend& backend, std::string service, std::string replacedLabel = {});

protected:
    void submit() override;

private:
    Backend& m_backend;
    std::string m_service;
    std::string m_replacedLabel;
    QLineEdit* m_label;
    KeyInputField* m_key;
};

} // namespace aik::ui
