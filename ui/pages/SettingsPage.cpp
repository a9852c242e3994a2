#include "ui/pages/SettingsPage.h"

#include "base/Version.h"
#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/pages/connect/AppUpdates.h"
#include "ui/shell/DesktopSettings.h"
#include "ui/shell/ManualWindow.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

#include <QDir>

namespace aik::ui {

SettingsPage::SettingsPage(Backend& backend)
    : Page("settingsPage", tr("Settings"), tr("How the connector looks, listens and remembers."))
    , m_backend(backend)
    , m_theme(new Segments("theme", tr("Theme"), {tr("System"), tr("Light"), tr("Dark")}))
    , m_port(spinBox("port", tr("Port"), 1, 65535))
    , m_applyPort(button("applyPort", tr("Apply")))
    , m_portNotice(new Notice("portNotice"))
    , m_retention(comboBox("retention", tr("Keep activity")))
{
    auto* window = new Card(tr("Window"));
    window->add(settingRow(tr("Theme"), tr("“System” follows your desktop."), m_theme));
    window->add(new DesktopSettings(backend, *notice()));
    auto* server = new Card(tr("Connector"));
    server->add(settingRow(
        tr("Port"),
        tr("Change it only if another program needs this one. Connected AI apps must then be updated."),
        boxed(row({m_port, m_applyPort}))));
    server->add(m_portNotice);
    server->add(divider());
    server->add(settingRow(tr("Keep activity"), tr("Older entries are deleted automatically."), m_retention));
    auto* facts = new Facts("about");
    facts->setFacts({{tr("Version"), productVersion},
                     {tr("Profile"), QDir::toNativeSeparators(backend.profile().folder())}});
    auto* about = new Card(tr("About"));
    about->add(facts);
    QPushButton* manual = button("showManual", tr("Manual"), ButtonKind::Normal, "book");
    QPushButton* aboutBox = button("showAbout", tr("About %1").arg(productName), ButtonKind::Normal, "info");
    about->add(flow({manual, aboutBox}));
    connect(manual, &QPushButton::clicked, this, [this] { ManualWindow::openFor(this); });
    connect(aboutBox, &QPushButton::clicked, this, [this] { Dialogs::showAbout(this); });
    add(column({window, server, about}, 16));

    refreshOn(&backend, &Backend::settingsChanged);
    refreshOn(&backend.server(), &ServerControl::stateChanged);
    connect(m_theme, &Segments::chosen, this,
            [this](int index) { set("theme", std::string(nameOf(ThemeChoice(index)))); });
    connect(m_port, &QSpinBox::valueChanged, this,
            [this](int port) { m_applyPort->setEnabled(port != m_storedPort); });
    connect(m_applyPort, &QPushButton::clicked, this,
            [this] { set("port", std::to_string(m_port->value())); });
    connect(m_retention, &QComboBox::activated, this,
            [this] { chooseRetention(m_retention->currentData().toInt()); });
}

void SettingsPage::refresh()
{
    const Preferences& preferences = m_backend.settings().preferences;
    m_theme->setCurrent(int(preferences.theme));
    if (std::exchange(m_storedPort, preferences.port) != preferences.port)
        m_port->setValue(preferences.port);
    m_applyPort->setEnabled(m_port->value() != m_storedPort);
    const std::optional<Error>& problem = m_backend.serverState().problem;
    problem ? m_portNotice->present(*problem) : m_portNotice->hide();

    QList<Option> choices;
    for (const int days : std::set{0, 7, 30, 90, 365, preferences.retentionDays})
        choices.append({days == 0 ? tr("Until I delete it") : tr("For %Ln day(s)", nullptr, days), days});
    setOptions(m_retention, choices);
    choose(m_retention, preferences.retentionDays);
}

void SettingsPage::set(const std::string& name, const std::string& value)
{
    m_backend.configure(name, value, this, [this, name](Result<> changed) {
        if (notice()->accepts(changed) && name == "port")
            AppUpdates::offerIfNeeded(m_backend, *notice());
        refresh();
    });
}

void SettingsPage::chooseRetention(int days)
{
    const auto apply = [this, days] { set("retention-days", std::to_string(days)); };
    const int before = m_backend.settings().preferences.retentionDays;
    if (days == 0 || (before != 0 && days >= before))
        return apply();
    choose(m_retention, before);
    confirm(this, tr("Delete activity older than %Ln day(s)?", nullptr, days),
            tr("It is deleted now and from now on, and cannot be brought back."), tr("Delete older activity"),
            apply);
}

} // namespace aik::ui
