#pragma once

#include "store/Grant.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Segments.h"

namespace aik::ui {

/// Read, ask or full, with what the choice means. Its buttons are `access0` to `access2`.
class AccessChoice : public Card {
    Q_OBJECT

public:
    AccessChoice();

    Access access() const { return Access(m_segments->current()); }
    /// Emits nothing.
    void setAccess(Access access);

signals:
    void chosen();

private:
    Segments* m_segments;
    Label* m_meaning;
};

} // namespace aik::ui
