#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/keys/KeyTable.h"
#include "ui/widgets/Page.h"

#include <QCheckBox>

namespace aik::ui {

class KeysPage : public Page {
    Q_OBJECT

public:
    explicit KeysPage(Backend& backend);

    /// A grant's id.
    void showSubject(const QString& subject) override;

protected:
    void refresh() override;

private:
    Backend& m_backend;
    QPushButton* m_create;
    QCheckBox* m_showRevoked;
    KeyTable* m_accessKeys;
    KeyTable* m_serviceKeys;
};

} // namespace aik::ui
