fulcrum_test(physics fulcrum_box2d fulcrum_bullet Threads::Threads)
