#pragma once

#include "clients/KeyMove.h"
#include "ui/backend/Backend.h"
#include "ui/pages/connect/AccessChoice.h"
#include "ui/widgets/FormPage.h"

namespace aik::ui {

/// Tests a key that lies in a config in plain text, asks for the access level, and moves the key. Nothing is
/// sent before the user has seen the host and asked for the test.
class MoveKeyPage : public FormPage {
    Q_OBJECT

public:
    MoveKeyPage(Backend& backend, PlainKey found);

protected:
    void submit() override;

private:
    struct Moved {
        QStringList backups; ///< Those that still hold the key.
    };

    void showTrial();
    void move();
    void showMoved(const Moved& moved);

    Backend& m_backend;
    PlainKey m_found;
    std::optional<MoveTrial> m_trial;
    AccessChoice* m_access;
    Notice* m_outcome;
    Notice* m_backups;
};

} // namespace aik::ui
