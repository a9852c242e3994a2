#pragma once

#include "ui/pages/connect/AccessChoice.h"
#include "ui/pages/connect/AppWatcher.h"
#include "ui/pages/connect/ExamplesCard.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/StatusRow.h"

namespace aik::ui {

/// One AI app and one service: its state, the change that connecting would make, and the snippet.
class AppPage : public Page {
    Q_OBJECT

public:
    AppPage(Backend& backend, const AiApp& app, std::string service);

private:
    using Basis = std::pair<QDateTime, std::string>;

    ConnectRequest request() const;
    void showStatus();
    void lookAtChange();
    void showChange(const Result<ConnectPreview>& preview);
    void connectApp(Takeover takeover);
    void showExamples();
    void disconnectApp();
    void setBusy(bool isBusy);

    Backend& m_backend;
    const AiApp& m_app;
    std::string m_service;
    AppWatcher* m_watcher;
    std::optional<AppLink> m_link;
    std::optional<Basis> m_previewBasis;
    EntryChange m_change = EntryChange::None;
    bool m_isAccessChosen = false;

    StatusRow* m_status;
    Notice* m_fileNotice;
    AccessChoice* m_access;
    Card* m_changeCard;
    Label* m_file;
    CodeBlock* m_difference;
    ExamplesCard* m_examples;
    QPushButton* m_disconnect;
    QPushButton* m_connect;
};

} // namespace aik::ui
