#pragma once

#include "clients/AppConnections.h"
#include "ui/backend/Backend.h"
#include "ui/guide/GuideStep.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>

namespace aik::ui {

/// Picks an AI app, installed ones first, and connects it. Its tiles are named `guideApp_<id>`.
class AppStep : public GuideStep {
    Q_OBJECT

public:
    AppStep(Backend& backend, std::string service, Access access);

signals:
    /// `atLogin` is how setting up the start at login went.
    void connected(const aik::AiApp* app, aik::Timestamp since, const aik::Result<>& atLogin);

protected:
    void submit() override;

private:
    struct Candidate {
        const AiApp* app = nullptr;
        bool isInstalled = false;
    };

    void list(std::vector<Candidate> candidates);
    void connectApp(Takeover takeover);

    Backend& m_backend;
    std::string m_service;
    Access m_access;
    std::vector<Candidate> m_candidates;
    QButtonGroup m_tiles;
    QGridLayout* m_grid;
    QCheckBox* m_atLogin;
};

} // namespace aik::ui
