#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/keys/KeyTable.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Switch.h"

namespace aik::ui {

/// One service, and all that can be done with it.
class ServicePage : public Page {
    Q_OBJECT

public:
    ServicePage(Backend& backend, std::string name);

    /// Asks the service whether it answers, and tells the outcome after `remark`.
    void test(const QString& remark = {});

protected:
    void refresh() override;

private:
    Card* controlCard();
    void describe(const ServiceConfig& service);
    void edit();
    void reload();
    void pause(bool isPaused);
    void remove();

    Backend& m_backend;
    std::string m_name;
    Badge* m_status;
    Facts* m_facts;
    QPushButton* m_edit;
    QPushButton* m_reload;
    KeyTable* m_keys;
    QWidget* m_keysSection;
    Switch* m_paused;
};

} // namespace aik::ui
