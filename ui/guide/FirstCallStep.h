#pragma once

#include "clients/AiApp.h"
#include "ui/backend/Backend.h"
#include "ui/guide/GuideStep.h"

namespace aik::ui {

/// Says what to ask the AI app, and turns green when a call of that app has succeeded.
class FirstCallStep : public GuideStep {
    Q_OBJECT

public:
    /// Calls before `since` do not count.
    FirstCallStep(Backend& backend, const AiApp& app, std::string service, Timestamp since);

protected:
    void submit() override;
    void refresh() override;

private:
    QString sampleQuestion() const;
    void present(const std::vector<AuditRow>& rows, bool hasCalledIn);

    Backend& m_backend;
    const AiApp& m_app;
    std::string m_service;
    Timestamp m_since;
    bool m_works = false;
    Notice* m_state;
};

} // namespace aik::ui
