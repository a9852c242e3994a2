#pragma once

#include "ui/backend/Backend.h"
#include "ui/guide/GuideStep.h"
#include "ui/pages/connect/AccessChoice.h"

namespace aik::ui {

/// What the AI may do, with the tools that each choice allows.
class AccessStep : public GuideStep {
    Q_OBJECT

public:
    /// `finding` is what the test has shown; it may be empty.
    AccessStep(Backend& backend, std::string service, const QString& finding);

signals:
    void chosen(aik::Access access);

protected:
    void submit() override;

private:
    void showTools();

    Backend& m_backend;
    std::string m_service;
    Offer m_offer;
    AccessChoice* m_access;
    QVBoxLayout* m_tools;
};

} // namespace aik::ui
