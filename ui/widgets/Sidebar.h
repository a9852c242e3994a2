#pragma once

#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Page.h"

#include <QButtonGroup>

namespace aik::ui {

/// The sections, and below them the server's state and address. Its buttons are named `goHealth` and so on.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* parent = nullptr);

    void setCurrent(Section section);
    /// Without an address, only the state is shown.
    void setServer(const Status& status, const QString& address);

signals:
    void chosen(aik::ui::Section section);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* entry(Section section, const QString& objectName, const QString& text,
                       const QString& iconName);

    QButtonGroup m_entries;
    Badge* m_state;
    Label* m_address;
    QPushButton* m_copy;
    QString m_endpoint;
};

} // namespace aik::ui
