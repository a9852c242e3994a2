#include "base/Version.h"
#include "server/ProcessSetup.h"
#include "ui/Desktop.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using aik::ui::Desktop;

    aik::setProcessLimits();
    aik::chooseEventLoops();
    QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(aik::productName);
    QApplication::setApplicationVersion(aik::productVersion);
    QApplication::setDesktopFileName("aik-connector");
    QApplication::setQuitOnLastWindowClosed(false);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Desktop::tr("Lets AI apps use your services without holding their keys."));
    const QCommandLineOption background(
        "background", Desktop::tr("Serve without showing the window. Start it again to see the window."));
    const QCommandLineOption profile(
        "profile", Desktop::tr("Use the profile in this folder, as AIK_HOME does."), "folder");
    parser.addOptions({background, profile});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    Desktop desktop(parser.isSet(profile) ? parser.value(profile) : aik::Profile::chosenFolder());
    QObject::connect(&application, &QApplication::lastWindowClosed, &desktop, [&desktop] {
        if (!desktop.backend())
            desktop.quit();
    });
    QObject::connect(
        &desktop, &Desktop::finished, &application, [] { QApplication::exit(); }, Qt::QueuedConnection);
    aik::onTermination(&desktop, [&desktop] { desktop.quit(); });
    if (!desktop.start(parser.isSet(background) ? Desktop::Start::InBackground : Desktop::Start::WithWindow))
        return 0;
    return QApplication::exec();
}
