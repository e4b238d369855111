fulcrum_test(grasp fulcrum_rig)
