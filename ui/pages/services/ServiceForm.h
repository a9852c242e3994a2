#pragma once

#include "admin/ServiceAdmin.h"
#include "ui/backend/Backend.h"
#include "ui/pages/keys/KeyInputField.h"
#include "ui/pages/services/SourceFields.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/FormPage.h"

#include <QSpinBox>

namespace aik::ui {

/// Adds a service of one kind, or edits one.
class ServiceForm : public FormPage {
    Q_OBJECT

public:
    enum class Purpose { Add, Edit };

    ServiceForm(Backend& backend, ServiceDefinition start, Purpose purpose, const QString& title);

signals:
    /// After the form has been left. `remark` may be empty.
    void saved(const std::string& name, const QString& remark);

protected:
    void submit() override;

private:
    Card* keyCard();
    QWidget* moreOptions();
    ServiceRequest request() const;

    Backend& m_backend;
    ServiceDefinition m_start;
    Purpose m_purpose;
    QLineEdit* m_name;
    SourceFields* m_source;
    KeyInputField* m_key = nullptr;
    QLineEdit* m_blocked = nullptr;
    QLineEdit* m_keyPattern = nullptr;
    PathField* m_caFile = nullptr;
    QSpinBox* m_timeout = nullptr;
    QSpinBox* m_resultLimit = nullptr;
};

} // namespace aik::ui
