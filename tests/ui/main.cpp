#include "support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    return aik::test::runSuite(QCoreApplication::arguments());
}
