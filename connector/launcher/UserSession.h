#pragma once

#include <QProcessEnvironment>

/// What the launcher needs to know of the system in order to start the connector.
namespace aik {

/// Our environment, with what an AI app leaves out of it and the connector needs: the way to the keychain,
/// the desktop and the proxy, the language, and `keyVariables`. On Linux it is taken from the programs above
/// us, else from the user's runtime folder and systemd. Other systems need no variables for this.
QProcessEnvironment restoredEnvironment(const QStringList& keyVariables);

bool hasDesktop(const QProcessEnvironment& environment);

bool isProcessRunning(qint64 processId);

} // namespace aik
