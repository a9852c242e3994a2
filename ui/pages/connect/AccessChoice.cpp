#include "ui/pages/connect/AccessChoice.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

AccessChoice::AccessChoice()
    : Card(tr("What it may do"))
    , m_segments(new Segments(
          "access", tr("What it may do"),
          {Wording::access(Access::Read), Wording::access(Access::Ask), Wording::access(Access::Full)}))
    , m_meaning(new Label({}, TextStyle::Muted))
{
    add(row({m_segments, Item::spring()}));
    add(m_meaning);
    setAccess(Access::Read);
    connect(m_segments, &Segments::chosen, this, [this](int index) {
        setAccess(Access(index));
        emit chosen();
    });
}

void AccessChoice::setAccess(Access access)
{
    m_segments->setCurrent(int(access));
    m_meaning->setText(Wording::accessMeaning(access));
}

} // namespace aik::ui
