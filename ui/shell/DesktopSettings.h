#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Switch.h"

#include <QComboBox>

namespace aik::ui {

/// The rows of Settings for language, starting at login and closing the window.
class DesktopSettings : public QWidget {
    Q_OBJECT

public:
    /// Failures are told in `notice`.
    DesktopSettings(Backend& backend, Notice& notice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();

    Backend& m_backend;
    QComboBox* m_language;
    Switch* m_atLogin;
    QComboBox* m_closing;
};

} // namespace aik::ui
