#pragma once

#include "ui/models/ToolList.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Switch.h"

#include <QComboBox>
#include <QLineEdit>

namespace aik::ui {

/// One tool: what it does and takes, who may use it, and the operator's say over it.
class ToolDetails : public QWidget {
    Q_OBJECT

public:
    ToolDetails();

    void present(const ToolList& tools, const ToolList::Entry& entry, const ServiceConfig& service,
                 const Settings& settings);

signals:
    void trialWanted(const std::string& tool);
    void switched(const std::string& tool, bool isOn);
    /// On a tool's name or a route. No verdict leaves it to the service.
    void judged(const std::string& subject, std::optional<aik::Effect> verdict);
    void changeAccepted(const std::string& tool);

private:
    QWidget* routeEditor();
    void presentChange(const ToolList& tools, const ToolList::Entry& entry);
    void presentRoutes(const ServiceRules& rules);

    std::string m_tool;
    std::string m_verdictSubject;
    Notice* m_change;
    QPushButton* m_accept;
    CodeBlock* m_diff;
    Label* m_description;
    Switch* m_isOn;
    Label* m_offWith;
    QComboBox* m_verdict;
    QWidget* m_verdictField;
    QVBoxLayout* m_routes;
    QWidget* m_routesField;
    Facts* m_facts;
    CodeBlock* m_schema;
};

} // namespace aik::ui
