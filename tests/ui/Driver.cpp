#include "Driver.h"

#include "ui/shell/WindowState.h"

#include <QNetworkReply>
#include <QTcpServer>

namespace aik::test {
namespace {

void waitUntil(const std::function<bool()>& isSo, const QString& what)
{
    if (!QTest::qWaitFor(isSo, patience))
        qFatal("Gave up waiting for %s. The page says: %s", qPrintable(what),
               qPrintable(Driver::words("pageNotice")));
}

QString firstLineOf(QProcess& process)
{
    process.start();
    waitUntil([&] { return process.canReadLine(); }, process.program());
    return process.readLine().trimmed();
}

std::shared_ptr<Answer> answerTo(QNetworkReply* reply)
{
    auto answer = std::make_shared<Answer>();
    QObject::connect(reply, &QNetworkReply::finished, reply, [reply, answer] {
        const QVariant status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute);
        *answer = {status.isValid() ? status.toInt() : -1, reply->readAll()};
        reply->deleteLater();
    });
    return answer;
}

Answer awaited(const std::shared_ptr<Answer>& answer)
{
    waitUntil([&] { return answer->status != 0; }, "an answer");
    return *answer;
}

} // namespace

quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

Driver::Driver()
    : m_port(freePort())
{
    aik({"config", "set", "port", QString::number(m_port)});
}

Driver::~Driver()
{
    m_desktop.reset();
    for (QProcess* process : {&m_server, &m_directory}) {
        process->kill();
        process->waitForFinished();
    }
}

void Driver::start(ui::Desktop::Start how, Guide guide)
{
    m_desktop.reset();
    if (const Result<Profile> profile = Profile::open(path("profile")); profile && guide == Guide::Skipped)
        ui::WindowState(*profile).skipGuide();
    m_desktop = std::make_unique<ui::Desktop>(path("profile"));
    QVERIFY(m_desktop->start(how));
    waitUntil(
        [this] {
            return !m_desktop->backend() || backend().serverState().phase != ui::ServerState::Phase::Starting;
        },
        "the server");
}

QWidget* Driver::shown(const QString& name)
{
    const QWidgetList widgets = QApplication::allWidgets();
    const auto found = std::ranges::find_if(
        widgets, [&](QWidget* widget) { return widget->objectName() == name && widget->isVisible(); });
    return found == widgets.end() ? nullptr : *found;
}

QWidget* Driver::awaitWidget(const QString& name)
{
    QCoreApplication::processEvents();
    waitUntil([&] { return shown(name) && shown(name)->isEnabled(); }, name);
    return shown(name);
}

void Driver::click(const QString& name)
{
    QWidget* widget = find(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {10, widget->height() / 2});
}

void Driver::type(const QString& name, const QString& text)
{
    QWidget* widget = find(name);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
}

void Driver::pick(const QString& comboBox, const QString& text)
{
    auto* box = find<QComboBox>(comboBox);
    waitUntil([&] { return box->findText(text) >= 0; }, text);
    const int wanted = box->findText(text);
    for (int steps = std::abs(wanted - box->currentIndex()); steps > 0 && box->currentIndex() != wanted;
         --steps)
        QTest::keyClick(box, wanted > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
}

void Driver::clickRow(const QString& view, const QString& text)
{
    qsizetype row = -1;
    waitUntil(
        [&] {
            return (row = rows(view).indexOf(
                        QRegularExpression("(.*\\|)?" + QRegularExpression::escape(text) + "(\\|.*)?")))
                   >= 0;
        },
        text);
    auto* list = find<QAbstractItemView>(view);
    const QModelIndex index = list->model()->index(int(row), 0);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {10, list->visualRect(index).center().y()});
}

QStringList Driver::rows(const QString& view)
{
    QStringList found;
    const auto* list = qobject_cast<QAbstractItemView*>(shown(view));
    for (int row = 0; list && row < list->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < list->model()->columnCount(); ++column)
            cells << list->model()->index(row, column).data().toString();
        found << cells.join('|');
    }
    return found;
}

QString Driver::words(const QString& name)
{
    QWidget* widget = shown(name);
    QStringList found;
    for (QWidget* part : widget ? widget->findChildren<QWidget*>() << widget : QWidgetList()) {
        if (!part->isVisible())
            continue;
        if (const auto* label = qobject_cast<QLabel*>(part))
            found << label->text();
        else if (const auto* badge = qobject_cast<ui::Badge*>(part))
            found << badge->status().text;
        else if (const auto* code = qobject_cast<QPlainTextEdit*>(part))
            found << code->toPlainText();
    }
    return found.join('|');
}

void Driver::prepare(QProcess& process, const QString& program, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("AIK_HOME", path("profile"));
    process.setProcessEnvironment(environment);
    process.setProgram(program);
    process.setArguments(arguments);
}

void Driver::beginService(const QString& kind, const QString& name)
{
    for (const char* step : {"goServices", "addService", "guideOther"})
        click(step);
    click("add_" + kind);
    type("serviceName", name);
}

QString Driver::aik(const QStringList& arguments)
{
    QProcess process;
    prepare(process, QCoreApplication::applicationDirPath() + "/aik", arguments);
    process.start();
    waitUntil([&] { return process.state() == QProcess::NotRunning; }, arguments.join(' '));
    if (process.exitCode() != 0)
        qFatal("aik %s: %s", qPrintable(arguments.join(' ')), process.readAllStandardError().constData());
    return process.readAllStandardOutput().trimmed();
}

QProcess& Driver::serve()
{
    prepare(m_server, QCoreApplication::applicationDirPath() + "/aik", {"serve"});
    firstLineOf(m_server);
    return m_server;
}

QString Driver::startDirectory()
{
    writeFile(path("key"), directoryKey.toUtf8());
    prepare(m_directory, qEnvironmentVariable("AIK_NODE"),
            {qEnvironmentVariable("AIK_TESTS_DIR") + "/standins/directory.mjs"});
    return firstLineOf(m_directory);
}

QString Driver::addDirectory(const QStringList& options, const QString& query)
{
    QString origin = startDirectory();
    aik(QStringList{"service", "add", "people", "--openapi", origin + "/openapi.json" + query, "--key-file",
                    path("key")}
        + options);
    return origin;
}

std::shared_ptr<Answer> Driver::send(const QString& key, const std::string& tool, const Json& arguments)
{
    QNetworkRequest request(QUrl(toQString(endpointUrl(backend().settings().preferences.port))));
    request.setRawHeader("Authorization", "Bearer " + key.toUtf8());
    request.setRawHeader("Content-Type", "application/json");
    request.setRawHeader("Accept", "application/json, text/event-stream");
    const Json message{{"jsonrpc", "2.0"},
                       {"id", 1},
                       {"method", "tools/call"},
                       {"params", {{"name", tool}, {"arguments", arguments}}}};
    return answerTo(m_network.post(request, QByteArray::fromStdString(dumpJson(message))));
}

Answer Driver::call(const QString& key, const std::string& tool, const Json& arguments)
{
    return awaited(send(key, tool, arguments));
}

Answer Driver::get(const QString& url)
{
    return awaited(answerTo(m_network.get(QNetworkRequest(QUrl(url)))));
}

} // namespace aik::test
