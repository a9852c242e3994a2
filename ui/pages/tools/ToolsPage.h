#pragma once

#include "ui/backend/Backend.h"
#include "ui/pages/tools/ContentsTable.h"
#include "ui/pages/tools/ToolDetails.h"
#include "ui/widgets/DetailPane.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Segments.h"
#include "ui/widgets/Table.h"

namespace aik::ui {

class ToolsPage : public Page {
    Q_OBJECT

public:
    explicit ToolsPage(Backend& backend);

    /// A service's name.
    void showSubject(const QString& subject) override;

protected:
    void refresh() override;

private:
    enum View { AllTools, ChangedTools, SetAsideOperations, Resources, Prompts };

    const ServiceConfig* service() const;
    void load();
    void take(Result<ToolList> tools);
    void list();
    void explainEmptyList(const ServiceConfig* chosen);
    void showTool(const QString& name);
    void accept(const std::vector<std::string>& tools);
    void changeRules(const std::function<void(ServiceRules&)>& edit);
    void change(const std::function<Result<>(Workspace&, const std::string& service)>& job);

    Backend& m_backend;
    ToolList m_tools;
    QString m_listedService;
    QString m_shownTool;
    int m_loads = 0;
    bool m_isLoading = false;
    QComboBox* m_service;
    QLineEdit* m_search;
    Segments* m_view;
    QPushButton* m_acceptAll;
    RowsModel* m_rows;
    RowsModel* m_setAsideRows;
    Table* m_table;
    Table* m_setAside;
    ToolDetails* m_details;
    DetailPane* m_pane;
    ContentsTable* m_contents;
    Label* m_contextSize;
};

} // namespace aik::ui
