#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/keys/SecretCard.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Page.h"

namespace aik::ui {

/// One access key or service key, and all that can be done with it.
class KeyPage : public Page {
    Q_OBJECT

public:
    KeyPage(Backend& backend, std::string grantId);

protected:
    void refresh() override;

private:
    Card* dangerCard();
    void describeAccessKey(const KeyReport& key);
    void describeServiceKey(const KeyReport& key, const ServiceKey& stored);
    void describePermissions(const KeyReport& key);
    bool isServiceKey() const { return m_grant.holder == Grant::Holder::ServiceKey; }

    void reveal();
    void test();
    void rotate();
    void revoke();
    void remove();

    Backend& m_backend;
    Grant m_grant;
    Badge* m_status;
    Facts* m_facts;
    Facts* m_permissions;
    SecretCard* m_secret;
    QPushButton* m_reveal;
    QPushButton* m_test;
    QPushButton* m_edit;
    QWidget* m_revocation = nullptr;
    Card* m_danger = nullptr;
};

} // namespace aik::ui
