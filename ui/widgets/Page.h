#pragma once

#include "ui/widgets/Label.h"
#include "ui/widgets/Notice.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace aik::ui {

/// The entries of the sidebar, in order.
enum class Section { Health, Services, Keys, Tools, Activity, Connect, Settings };

/// A title, one line that says what the page is for, its buttons, a notice, and the content.
class Page : public QWidget {
    Q_OBJECT

public:
    /// A page whose content is a table fills the window; others scroll.
    enum class Fit { Scroll, Fill };

    Page(const QString& objectName, const QString& title, const QString& purpose, Fit fit = Fit::Scroll);

    /// Shows `next` in this page's place, with a way back, and takes it over. Forms open this way, since
    /// only destructive actions get a modal.
    void open(Page* next);
    /// Goes back from a page that open() showed, and deletes it.
    void leave();

    /// Stays in view above the content.
    Notice* notice() const { return m_notice; }

    /// Brings up what another page pointed at, such as a service by its name.
    virtual void showSubject(const QString& subject);

signals:
    void sectionWanted(aik::ui::Section section, const QString& subject = {});

protected:
    void setTitle(const QString& title, const QString& purpose);
    /// Beside the title. The primary button goes last.
    void addToHeader(QWidget* widget);
    /// Stays in view below the content, at the far end.
    void addToFooter(QWidget* widget);
    /// Enter in a text field presses it.
    void setDefaultButton(QPushButton* button) { m_default = button; }
    QVBoxLayout* content() const { return m_content; }
    void add(QWidget* widget, int stretch = 0) { m_content->addWidget(widget, stretch); }
    void add(QLayout* layout, int stretch = 0) { m_content->addLayout(layout, stretch); }
    /// Scrolls to a part of the content that has just been filled: all of it if it fits, else its start.
    void bringIntoView(QWidget* part);

    /// Brings the page up to date. It runs when the page comes into view, and never while it is out of view.
    virtual void refresh() {}
    template <typename Sender, typename Signal>
    void refreshOn(const Sender* sender, Signal signal)
    {
        connect(sender, signal, this, [this] {
            if (isVisible())
                refresh();
        });
    }

    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* m_back;
    Label* m_title;
    Label* m_purpose;
    Notice* m_notice;
    QHBoxLayout* m_header;
    QVBoxLayout* m_content;
    QHBoxLayout* m_footer = nullptr;
    QPushButton* m_default = nullptr;
    QPointer<QWidget> m_opener; ///< Had the focus when this page was opened, and gets it back.
};

} // namespace aik::ui
