#pragma once

#include "doctor/Check.h"
#include "ui/theme/Colors.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QWidget>

namespace aik::ui {

Tone toneOf(CheckStatus status);

/// The chain as a picture: a button for each link, named `link-<stage>`, with its state and timing. It wraps
/// to the width that it gets.
class ChainView : public QWidget {
    Q_OBJECT

public:
    explicit ChainView(QWidget* parent = nullptr);

    /// Links without a check are shown as not yet looked at.
    void setChain(const std::vector<Check>& chain);
    /// Emits nothing.
    void select(std::optional<Stage> stage);

signals:
    void selected(aik::Stage stage);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QButtonGroup m_links;
    QGridLayout* m_grid;
    int m_columns = 0;
};

} // namespace aik::ui
