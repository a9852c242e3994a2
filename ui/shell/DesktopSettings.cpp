#include "ui/shell/DesktopSettings.h"

#include "clients/LoginItem.h"
#include "ui/shell/WindowState.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

#include <QSystemTrayIcon>

namespace aik::ui {

DesktopSettings::DesktopSettings(Backend& backend, Notice& notice)
    : m_backend(backend)
    , m_language(comboBox("language", tr("Language")))
    , m_atLogin(new Switch("startAtLogin", tr("Start at login")))
    , m_closing(comboBox("closing", tr("Closing the window")))
{
    // Each language under its own name, for whoever cannot read the current one.
    m_language->addItems({tr("System"), "English", "Français", "Deutsch", "Español"});
    m_closing->addItems({tr("Ask me"), tr("Minimise"), tr("Quit")});
    QWidget* closing =
        boxed(column({divider(), settingRow(tr("Closing the window"),
                                            tr("Minimised, the connector keeps running."), m_closing)},
                     12));
    setLayout(column({divider(),
                      settingRow(tr("Language"), tr("What is sent to AI apps stays in English."), m_language),
                      divider(),
                      settingRow(tr("Start at login"),
                                 tr("It starts without a window, ready for your AI apps."), m_atLogin),
                      closing},
                     12));
    closing->setHidden(QSystemTrayIcon::isSystemTrayAvailable());

    const auto tell = [this, &notice](const Result<>& changed) {
        notice.accepts(changed);
        present();
    };
    connect(&backend, &Backend::settingsChanged, this, &DesktopSettings::present);
    connect(m_language, &QComboBox::activated, this, [this, tell](int index) {
        m_backend.configure("language", std::string(nameOf(Language(index))), this, tell);
    });
    connect(m_atLogin, &Switch::clicked, this,
            [this, tell](bool isOn) { tell(LoginItem::current(m_backend.profile().folder()).setOn(isOn)); });
    connect(m_closing, &QComboBox::activated, this,
            [this](int index) { WindowState(m_backend.profile()).setCloseChoice(CloseChoice(index)); });
}

void DesktopSettings::showEvent(QShowEvent*)
{
    present();
}

void DesktopSettings::present()
{
    m_language->setCurrentIndex(int(m_backend.settings().preferences.language));
    m_atLogin->setChecked(LoginItem::current(m_backend.profile().folder()).isOn());
    m_closing->setCurrentIndex(int(WindowState(m_backend.profile()).closeChoice()));
}

} // namespace aik::ui
