import QtQuick
import Ratna.Admin
import Ui

// A switch for one field of the policy.
Toggle {
    required property AdminModel admin
    required property string field

    on: admin.policy[field]

    onClicked: admin.choose(field, !on)
}
