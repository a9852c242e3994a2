#pragma once

#include "ui/pages/connect/AppWatcher.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/StatusRow.h"

namespace aik::ui {

/// Every AI app and its state for one service, installed ones first.
class ConnectPage : public Page {
    Q_OBJECT

public:
    explicit ConnectPage(Backend& backend);

    /// A service's name.
    void showSubject(const QString& subject) override;

protected:
    void refresh() override;

private:
    void showApps();
    void showRow(const AppStatus& status);
    void showUpkeep();
    void showPlainKeys();
    void repair(const AiApp& app, const AppLink& link);

    Backend& m_backend;
    AppWatcher* m_watcher;
    QComboBox* m_service;
    Notice* m_upkeep;
    Card* m_plainKeys;
    QVBoxLayout* m_plainKeyList;
    Card* m_apps;
    EmptyState* m_empty;
    std::map<const AiApp*, StatusRow*> m_rows;
    QStringList m_listedPlainKeys;
};

} // namespace aik::ui
