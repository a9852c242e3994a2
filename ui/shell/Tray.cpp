#include "ui/shell/Tray.h"

#include "base/Version.h"
#include "ui/models/HealthWording.h"
#include "ui/theme/Painting.h"

#include <QApplication>
#include <QPainter>

namespace aik::ui {
namespace {

/// The app's icon, with the state's own sign in a corner unless all is well.
QIcon trayIconFor(const Status& status)
{
    if (status.tone == Tone::Good)
        return QApplication::windowIcon();
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QApplication::windowIcon().paint(&painter, picture.rect());
    const QRect corner(24, 24, 40, 40);
    paintBox(painter, corner, 20, Colors::light().of(status.tone));
    paintIcon(painter, corner - (QMargins() + 5),
              status.iconName.isEmpty() ? iconNameOf(status.tone) : status.iconName, Qt::white);
    return picture;
}

} // namespace

Tray::Tray(Backend& backend)
    : m_backend(backend)
    , m_state(m_menu.addAction(QString()))
    , m_open(m_menu.addAction(QString(), this, &Tray::windowWanted))
    , m_pause(m_menu.addAction(QString()))
    , m_quit(m_menu.addAction(QString(), this, &Tray::quitWanted))
{
    m_menu.setObjectName("trayMenu");
    m_menu.insertSeparator(m_open);
    m_menu.insertSeparator(m_quit);
    m_state->setEnabled(false);
    setContextMenu(&m_menu);
    present();

    connect(&backend, &Backend::settingsChanged, this, &Tray::present);
    connect(&backend.server(), &ServerControl::stateChanged, this, &Tray::present);
    connect(m_pause, &QAction::triggered, this, [this] {
        m_backend.configure("paused", m_backend.settings().preferences.paused ? "false" : "true", this,
                            [this](Result<> set) {
                                if (!set)
                                    showMessage(productName, set.error().summary.translated(), Warning);
                            });
    });
#ifndef Q_OS_MACOS // There a click opens the menu.
    connect(this, &Tray::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            emit windowWanted();
    });
#endif
}

void Tray::present()
{
    const Status status = HealthWording::server(m_backend).status;
    m_state->setText(status.text);
    m_open->setText(tr("Open the window"));
    m_pause->setText(m_backend.settings().preferences.paused ? tr("Resume all") : tr("Pause all"));
    m_quit->setText(tr("Quit"));
    if (const QString tip = tr("%1: %2").arg(productName, status.text); tip != toolTip()) {
        setToolTip(tip);
        setIcon(trayIconFor(status));
    }
}

} // namespace aik::ui
