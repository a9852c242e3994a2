#include "ui/shell/WindowState.h"

namespace aik::ui {

WindowState::WindowState(const Profile& profile)
    : m_file(profile.folder() + "/window.ini", QSettings::IniFormat)
{
}

QByteArray WindowState::geometry() const
{
    return m_file.value("window/geometry").toByteArray();
}

void WindowState::setGeometry(const QByteArray& geometry)
{
    m_file.setValue("window/geometry", geometry);
}

CloseChoice WindowState::closeChoice() const
{
    const int stored = m_file.value("window/closing").toInt();
    return stored >= 0 && stored <= int(CloseChoice::Quit) ? CloseChoice(stored) : CloseChoice::Ask;
}

void WindowState::setCloseChoice(CloseChoice choice)
{
    m_file.setValue("window/closing", int(choice));
}

bool WindowState::hasSkippedGuide() const
{
    return m_file.value("guide/skipped").toBool();
}

void WindowState::skipGuide()
{
    m_file.setValue("guide/skipped", true);
}

WindowState::Progress WindowState::progress() const
{
    return {m_file.value("guide/service").toString().toStdString(),
            m_file.value("guide/app").toString().toStdString(),
            Timestamp(std::chrono::milliseconds(m_file.value("guide/connected").toLongLong()))};
}

void WindowState::setProgress(const Progress& progress)
{
    m_file.setValue("guide/service", QString::fromStdString(progress.service));
    m_file.setValue("guide/app", QString::fromStdString(progress.app));
    m_file.setValue("guide/connected", qint64(progress.connected.time_since_epoch().count()));
}

} // namespace aik::ui
