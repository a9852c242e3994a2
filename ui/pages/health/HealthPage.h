#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/StatusRow.h"

namespace aik::ui {

class HealthPage : public Page {
    Q_OBJECT

public:
    explicit HealthPage(Backend& backend);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void checkStores();
    void showServerProblem();
    void showExpiringKeys();
    void showServices();

    Backend& m_backend;
    QPushButton* m_pause;
    Notice* m_serverNotice;
    Notice* m_storeNotice;
    Notice* m_expiryNotice;
    StatusRow* m_server;
    StatusRow* m_keychain;
    StatusRow* m_audit;
    QVBoxLayout* m_serviceList;
    std::optional<QList<Option>> m_listedServices;
    QList<StatusRow*> m_serviceRows;
    std::optional<Error> m_writeProblem;
};

} // namespace aik::ui
