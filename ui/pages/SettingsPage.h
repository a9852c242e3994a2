#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Segments.h"

#include <QComboBox>
#include <QSpinBox>

namespace aik::ui {

class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(Backend& backend);

protected:
    void refresh() override;

private:
    void set(const std::string& name, const std::string& value);
    void chooseRetention(int days);

    Backend& m_backend;
    Segments* m_theme;
    QSpinBox* m_port;
    QPushButton* m_applyPort;
    Notice* m_portNotice;
    QComboBox* m_retention;
    int m_storedPort = 0;
};

} // namespace aik::ui
