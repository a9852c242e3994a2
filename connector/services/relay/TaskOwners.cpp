#include "services/relay/TaskOwners.h"

#include "base/JsonScan.h"
#include "base/Strings.h"
#include "protocol/RawMessage.h"

namespace aik {
namespace {

constexpr std::size_t mostTasksOfAKey = 10000;
constexpr std::size_t longestTaskId = 1024;

std::string taskIdIn(const RawObject& task)
{
    const Json id = parsedMember(task, "taskId");
    return id.is_string() ? id.get<std::string>() : std::string();
}

} // namespace

void TaskOwners::note(const std::string& grantId, const RawObject& result)
{
    // Only the legacy result that creates a task wraps it.
    std::string id =
        result.find("task") != nullptr ? taskIdIn(objectMember(result, "task")) : taskIdIn(result);
    if (id.empty() || id.size() > longestTaskId || !m_grantByTask.emplace(id, grantId).second)
        return;
    std::deque<std::string>& own = m_tasksByGrant[grantId];
    own.push_back(std::move(id));
    if (own.size() > mostTasksOfAKey) {
        m_grantByTask.erase(own.front());
        own.pop_front();
    }
}

bool TaskOwners::isAnothers(const std::string& grantId, const std::string& taskId) const
{
    const auto found = m_grantByTask.find(taskId);
    return found != m_grantByTask.end() && found->second != grantId;
}

void TaskOwners::keepOwn(const std::string& grantId, RawObject& page) const
{
    const std::string* list = page.find("tasks");
    std::vector<std::string> own;
    for (const std::string_view task : jsonChildren(list == nullptr ? std::string_view() : *list)) {
        const auto found = m_grantByTask.find(taskIdIn(RawObject::split(task).value_or(RawObject())));
        if (found != m_grantByTask.end() && found->second == grantId)
            own.emplace_back(task);
    }
    page.set("tasks", "[" + joined(own, ",") + "]");
}

} // namespace aik
