#pragma once

#include <QObject>

#include <string>

namespace aik {

/// This process's stdin and stdout, as bytes on the event loop.
class StandardStreams : public QObject {
    Q_OBJECT

public:
    StandardStreams();

    /// Waits until it has left, which holds a fast server back to the pace of a slow AI app.
    void writeLine(std::string line);
    /// Whether anyone still reads stdout, as far as the system can tell without a write.
    static bool isOutputOpen();

signals:
    void received(const QByteArray& bytes);
    void inputClosed();
    void outputClosed();
};

} // namespace aik
