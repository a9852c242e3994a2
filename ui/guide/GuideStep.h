#pragma once

#include "ui/widgets/FormPage.h"

namespace aik::ui {

/// One of the guide's pages: it says which step it is, and can be skipped with the button `skipGuide`.
class GuideStep : public FormPage {
    Q_OBJECT

public:
    GuideStep(int number, const QString& objectName, const QString& title, const QString& purpose,
              const QString& submitText);

signals:
    void skipped();
    void finished();
};

} // namespace aik::ui
