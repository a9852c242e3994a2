#include "Commands.h"
#include "doctor/Doctor.h"
#include "doctor/Report.h"

namespace aik::cli {
namespace {

struct DoctorOptions {
    std::string service;
    bool asJson = false;
    bool asReport = false;
};

void printDiagnosis(const Diagnosis& diagnosis)
{
    std::vector<TableRow> table{{"SERVICE", "LINK", "STATUS", "TIME", "FINDING"}};
    for (const Check& check : diagnosis.checks) {
        if (check.status != CheckStatus::Skipped || !check.finding.code.starts_with("not_"))
            table.push_back(
                {check.service, std::string(nameOf(check.stage)), std::string(nameOf(check.status)),
                 check.duration ? textOf(*check.duration).english() : "", check.finding.summary.english()});
    }
    printTable(table, {});
    const Check* trouble = diagnosis.firstTrouble();
    if (trouble == nullptr)
        return print("\nNothing is broken.");
    print(std::string(diagnosis.isOk() ? "\nNothing is broken, but: " : "\nFirst broken link: ")
          + trouble->finding.summary.english() + "\nFix:  " + trouble->finding.fix.english()
          + "\nCode: " + trouble->finding.code + " (see the troubleshooting guide)");
}

void runDoctor(Session& session, const DoctorOptions& options)
{
    const Result<Workspace*> workspace = attempt([&] { return &session.workspace(); });
    const Diagnosis diagnosis =
        !workspace ? Diagnosis{now(), {}, {Check::failed(Stage::AccessKey, workspace.error())}}
                   : await<Diagnosis>([&](const auto& done) {
                         diagnose(**workspace, options.service, done);
                     }).orThrow();
    if (options.asJson)
        printJson(diagnosis.toJson());
    else if (options.asReport)
        print(reportOf(diagnosis, workspace ? *workspace : nullptr));
    else
        printDiagnosis(diagnosis);
    if (!diagnosis.isOk())
        throw QuietExit{1};
}

} // namespace

void addDoctorCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<DoctorOptions>();
    CLI::App* doctor = program.add_subcommand(
        "doctor", "Follow the way from each AI app to its tools, and name the first broken link");
    doctor->add_option("SERVICE", options->service, "Check this service only");
    addJsonFlag(*doctor, options->asJson);
    doctor
        ->add_flag("--report", options->asReport, "Print versions, checks and recent errors for a bug report")
        ->excludes("--json");
    doctor->callback([&session, options] { runDoctor(session, *options); });
}

} // namespace aik::cli
