#pragma once

#include <QLineEdit>
#include <QListWidget>

#include <set>
#include <string>

namespace aik::ui {

/// Names to tick, with a search field where there are many. The list is named `objectName`.
class CheckList : public QWidget {
    Q_OBJECT

public:
    using Names = std::set<std::string, std::less<>>;

    CheckList(const QString& objectName, const QString& accessibleName);

    /// All are ticked but those in `unticked`.
    void setNames(const Names& all, const Names& unticked);
    Names names(Qt::CheckState state) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void tickShown(Qt::CheckState state);

    QLineEdit* m_search;
    QListWidget* m_list;
    QWidget* m_bar;
};

} // namespace aik::ui
