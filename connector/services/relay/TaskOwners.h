#pragma once

#include "base/RawObject.h"

#include <deque>
#include <map>

namespace aik {

/// Which access key started each task at a remote server. To the server all that share a service key are
/// one client, so it would show each of them the others' tasks.
class TaskOwners {
public:
    /// Notes the task that the result of a tool call has created, if any and if it has no owner yet.
    void note(const std::string& grantId, const RawObject& result);
    /// A task from before the connector started is nobody's, and open to whoever knows its id.
    bool isAnothers(const std::string& grantId, const std::string& taskId) const;
    /// Leaves the key's own tasks in a page of `tasks/list`.
    void keepOwn(const std::string& grantId, RawObject& page) const;

private:
    std::map<std::string, std::string> m_grantByTask;
    std::map<std::string, std::deque<std::string>> m_tasksByGrant; ///< Oldest first.
};

/// One service's tasks, for as long as the connector runs.
struct TaskLedger {
    /// By the server's origin and the service key's label, within which a task's id means one task.
    std::map<std::pair<std::string, std::string>, TaskOwners> owners;
};

} // namespace aik
