#pragma once

#include <QString>

/// A profile holds some disk space in a file named `reserve`. Deleting rows and revoking keys are writes too,
/// and on a full disk they would otherwise fail just when they are needed.
namespace aik {

/// Whether the disk of that folder has less room than the reserve would give.
bool isDiskTight(const QString& folder);

/// Makes the reserve whole, or as large as the disk allows.
void fillReserve(const QString& folder);

/// On a tight disk, frees the reserve while it lives and then takes back what is left.
class SpaceLoan {
public:
    explicit SpaceLoan(QString folder);
    ~SpaceLoan();
    Q_DISABLE_COPY_MOVE(SpaceLoan)

private:
    QString m_folder;
    bool m_isDrawn;
};

} // namespace aik
