#pragma once

#include <QTextBrowser>

namespace aik::ui {

/// Markdown from anyone. It takes no HTML, loads nothing from the network or the disk, and follows no link.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    enum class Images { Named, LeftOut };

    MarkdownView(const QString& objectName, const QString& accessibleName);

    void present(const QString& markdown, Images images = Images::Named);
    /// `anchor` is the heading as a link spells it: `start-at-login`.
    void scrollToHeading(const QString& anchor);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace aik::ui
