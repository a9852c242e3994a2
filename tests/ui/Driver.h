#pragma once

#include "base/Json.h"
#include "support/Suite.h"
#include "ui/Desktop.h"
#include "ui/widgets/Notice.h"

#include <QtWidgets>

#include <QNetworkAccessManager>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace aik::test {

struct Answer {
    int status = 0; ///< 0 until it has come.
    QString body;
};

/// The desktop app on a new profile and a free port, worked as a user would. What it cannot find within its
/// patience ends the test program, naming the widget.
class Driver {
public:
    Driver();
    ~Driver();

    enum class Guide { Skipped, Due };
    /// Ends the app first, if it runs.
    void start(ui::Desktop::Start how = ui::Desktop::Start::WithWindow, Guide guide = Guide::Skipped);
    ui::Desktop& desktop() { return *m_desktop; }
    ui::Backend& backend() { return *m_desktop->backend(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    quint16 port() const { return m_port; }

    /// The visible widget of that name, or null.
    static QWidget* shown(const QString& name);
    /// Waits until it is visible and enabled.
    template <typename Widget = QWidget>
    static Widget* find(const QString& name)
    {
        return qobject_cast<Widget*>(awaitWidget(name));
    }
    static void click(const QString& name);
    static void type(const QString& name, const QString& text);
    static void pick(const QString& comboBox, const QString& text);
    /// In a table or list: the row that has a cell with this text.
    static void clickRow(const QString& view, const QString& text);
    /// Each row's cells, joined by "|". Empty while the table shows its empty state.
    static QStringList rows(const QString& view);
    /// The labels and badges in a visible widget, joined by "|".
    static QString words(const QString& name);

    /// Opens the form for a new service of that kind, such as `mcp`, and gives it its name.
    static void beginService(const QString& kind, const QString& name);

    /// Runs `aik` on the same profile and gives its output.
    QString aik(const QStringList& arguments);
    /// Starts `aik serve`, and waits until it listens.
    QProcess& serve();
    /// Starts tests/standins/directory.mjs and gives its origin.
    QString startDirectory();
    /// Adds the directory as the REST service `people`, with its key in a file.
    QString addDirectory(const QStringList& options = {}, const QString& query = {});

    /// A tool call over HTTP, as an AI app makes it.
    std::shared_ptr<Answer> send(const QString& key, const std::string& tool,
                                 const Json& arguments = Json::object());
    Answer call(const QString& key, const std::string& tool, const Json& arguments = Json::object());
    Answer get(const QString& url);

private:
    static QWidget* awaitWidget(const QString& name);
    void prepare(QProcess& process, const QString& program, const QStringList& arguments) const;

    QTemporaryDir m_folder;
    quint16 m_port;
    QNetworkAccessManager m_network;
    QProcess m_server;
    QProcess m_directory;
    std::unique_ptr<ui::Desktop> m_desktop;
};

inline constexpr int patience = 20000;
inline const QString directoryKey = "dir_first_0123456789abcdef";

quint16 freePort();
void writeFile(const QString& path, const QByteArray& content);

} // namespace aik::test

#define AIK_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, aik::test::patience)
/// The widget comes to show that text.
#define AIK_SHOWS(name, text)                                                                                \
    QTRY_VERIFY2_WITH_TIMEOUT(Driver::words(name).contains(text), qPrintable(Driver::words(name)),           \
                              aik::test::patience)
/// The table comes to have a row that matches the regular expression.
#define AIK_LISTS(view, pattern)                                                                             \
    QTRY_VERIFY2_WITH_TIMEOUT(!Driver::rows(view).filter(QRegularExpression(pattern)).isEmpty(),             \
                              qPrintable(Driver::rows(view).join('\n')), aik::test::patience)
